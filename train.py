"""Train a narrative-cloze model: python train.py experiment=german_bpemb"""

from narrative_chains.cli.experiments import run_as_script, train

if __name__ == "__main__":
    run_as_script(train)
