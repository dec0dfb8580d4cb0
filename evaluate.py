"""Evaluate a trained model: python evaluate.py run=de evaluator=mcnc"""

from narrative_chains.cli.experiments import evaluate, run_as_script

if __name__ == "__main__":
    run_as_script(evaluate)
