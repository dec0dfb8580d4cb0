import pytest
import torch
from transformers import T5Config, T5ForConditionalGeneration, T5Tokenizer

from narrative_chains.data.datamodule import ChainDataModule
from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.evaluation.questions import PROTOCOLS, ask
from narrative_chains.models.losses import Loss
from narrative_chains.models.t5 import T5
from narrative_chains.models.t5_start import TokenPrior
from narrative_chains.models.t5_tokens import END, FIRST_SENTINEL, PAD, corrupted
from narrative_chains.models.trained import TrainedModel
from narrative_chains.training.loop import Optimisation
from narrative_chains.training.module import ClozeTraining
from narrative_chains.training.trainer import make_trainer


def test_each_span_is_replaced_by_a_sentinel_and_becomes_the_target():
    tokens = torch.tensor([[5, 6, 7, 8, 9, PAD]])
    noise = torch.tensor([[False, True, True, False, True, False]])
    question, answer = corrupted(tokens, noise, sentinels=torch.arange(100, 116))
    assert question.tolist() == [[5, 100, 8, 101]]
    assert answer.tolist() == [[100, 6, 7, 101, 9, END]]


@pytest.mark.slow
def test_t5_memorises_a_hundred_windows_of_the_novels():
    chains = ChainDataModule("en", batch_size=20)
    questions = ask(chains.data, chains.vocabulary, PROTOCOLS["mcnc"], "train", 9, 100, seed=0)
    torch.manual_seed(0)
    sizes = {"width": 48, "layers": 1, "feed_forward": 96, "subwords": 1000, "dropout": 0.0}
    model = T5(chains.vocabulary, **sizes, cloze_share=1.0, event_share=0.0)
    trained = TrainedModel(model, torch.nn.ModuleDict(), "en", sizes, chains.preparation)
    module = ClozeTraining(trained, chains, Loss(1), Optimisation(0.01, warmup=0.1))
    chains.examples = lambda _: questions.positions
    make_trainer(None, accelerator="cpu", max_epochs=30).fit(module, datamodule=chains)

    # The choices are the answers of all hundred, so their frequency does not give them away.
    ((windows, _),) = questions.batches(model.context)
    choices = torch.stack([questions.answers.roll(shift) for shift in range(5)], dim=1)
    with torch.no_grad():
        chosen = choices.gather(1, model.eval().score(windows, choices).argmax(1, keepdim=True))
    assert (chosen[:, 0] == questions.answers).sum() >= 95


def test_the_heads_that_the_frame_leaves_free_start_on_the_other_events_words():
    chains = ChainDataModule("en")
    questions = ask(chains.data, chains.vocabulary, PROTOCOLS["mcnc"], "dev", 9, 50, seed=0)
    torch.manual_seed(0)
    model = T5(chains.vocabulary, width=128, layers=1, heads=8, token_prior=True).eval()
    ((windows, _),) = questions.batches(model.context)
    text = model._question(windows, whole_event=False)
    [weights] = model.t5.encoder(text, text != PAD, output_attentions=True).attentions

    rows, gaps = (text == model.marks[FIRST_SENTINEL]).nonzero(as_tuple=True)
    is_far_word = ~torch.isin(text, model.marks) & (
        (torch.arange(text.shape[1]) - gaps[:, None]).abs() > 4
    )
    on_far_words = (weights[rows, :, gaps] * is_far_word[:, None]).sum(-1).mean(0)
    assert on_far_words[:4].max() < 0.3
    assert on_far_words[4:].min() > 0.7


@pytest.mark.slow
def test_t5_learns_frames_from_ten_thousand_windows():
    chains = ChainDataModule("en", batch_size=64)
    torch.manual_seed(0)
    sizes = {"width": 64, "layers": 1, "feed_forward": 64, "dropout": 0.0, "token_prior": True}
    model = T5(chains.vocabulary, **sizes, cloze_share=1.0, event_share=0.0)
    model.fit_counts(chains.data, chains.data.positions("train", 1))
    trained = TrainedModel(model, torch.nn.ModuleDict(), "en", sizes, chains.preparation)
    optimisation = Optimisation(0.001, warmup=0.1, epsilon=3e-5)
    trainer = make_trainer(None, accelerator="cpu", max_epochs=1, limit_train_batches=160)
    trainer.fit(ClozeTraining(trained, chains, Loss(1), optimisation), datamodule=chains)

    few = {"max_questions": 500, "open_vocabulary_questions": 0, "silhouette_sample": 0}
    evaluator = ClozeEvaluator(chains.data, chains.vocabulary, "dev", protocols=[], **few)
    assert evaluator(trained)["mcnc/corrected_accuracy"] > 35  # chance is 20


def test_the_token_prior_counts_what_follows_each_mark():
    prior = TokenPrior(tokens=8, marks=torch.tensor([2, 3]))
    prior.fit([torch.tensor([[2, 5, END], [2, 5, END], [2, 6, END], [3, END, PAD]])])
    after_start, after_mark, after_word = prior(torch.tensor([PAD, 2, 7])).exp()
    assert after_start[[2, 3]].tolist() == pytest.approx([3 / 4, 1 / 4], abs=0.02)
    assert after_mark[[5, 6]].tolist() == pytest.approx([2 / 3, 1 / 3], abs=0.02)
    assert after_word[END] > 0.95


def test_a_model_from_published_weights_loads_without_them(make, data, tmp_path):
    letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ(,▁"
    pieces = [(piece, -1.0) for piece in ("<pad>", "</s>", "<unk>", *letters)]
    sentinels = [(f"<extra_id_{number}>", 0.0) for number in range(100)]
    tokenizer = T5Tokenizer(vocab=pieces + sentinels)
    sizes = {"d_model": 16, "d_kv": 4, "d_ff": 16, "num_layers": 1, "num_heads": 4}
    published = T5ForConditionalGeneration(T5Config(vocab_size=len(tokenizer), **sizes))
    for part in (tokenizer, published):
        part.save_pretrained(tmp_path / "published")

    trained = make("t5", pretrained=str(tmp_path / "published"))
    assert torch.equal(trained.model.t5.shared.weight, published.shared.weight)
    assert list(trained.model.provenance()) == [str(tmp_path / "published")]
    trained.save(tmp_path / "model")
    (tmp_path / "published").rename(tmp_path / "gone")
    loaded = TrainedModel.load(tmp_path / "model")
    windows = PROTOCOLS["mcnc"].show(data, torch.arange(4), loaded.model.context)
    verbs = torch.arange(5).expand(4, -1)
    scores = trained.model.score(windows, verbs)
    assert torch.equal(scores, loaded.model.score(windows, verbs)) and scores.std(1).all()
