"""One Weights & Biases run for each run folder, with the same keys for every model."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from extraction.errors import InputError
from extraction.files import write_text
from narrative_chains.training.folder import RunFolder, best_epoch, essential

DEFAULT_PROJECT = "narrative-chains"
# The config key that runs share if they differ only in their seed.
VARIANT = "variant"
# W&B's server refuses longer ones, which an offline run would only learn when it is synced.
_LONGEST_NAME = 128
_LONGEST_GROUP = 128
_LONGEST_TAG = 64


def project_name(project: str | None) -> str:
    """Return the W&B project: the one given, or else WANDB_PROJECT, or else our default."""
    return project or os.environ.get("WANDB_PROJECT") or DEFAULT_PROJECT


def group_name(group: str) -> str:
    """Return a sweep's group as W&B knows it."""
    return _shortened(group, _LONGEST_GROUP)


@dataclass(frozen=True)
class Wandb:
    """How runs are sent to W&B.

    Attributes:
        mode: With "auto", WANDB_MODE decides, or else whether there is a login.
        project: By default WANDB_PROJECT, or else "narrative-chains".
        entity: The user or team. By default WANDB_ENTITY, or else the login's own.
        tags: Each is shortened to 64 characters.
        upload_model: Whether the model is sent too. Its vocabulary holds names from the texts.
    """

    mode: Literal["auto", "online", "offline", "disabled"] = "auto"
    project: str | None = None
    entity: str | None = None
    tags: tuple[str, ...] = ()
    upload_model: bool = False

    @contextmanager
    def track(self, folder: RunFolder, config: Mapping[str, Any]) -> Iterator["Tracker"]:
        """Keep the W&B run of this folder and config open, and mark it as failed after an error."""
        mode = os.environ.get("WANDB_MODE", "auto") if self.mode == "auto" else self.mode
        if mode == "disabled":
            yield Tracker(None, folder)
            return
        run = self._start(mode, folder, config)
        run.define_metric("*", step_metric="epoch")
        exit_code = 1
        try:
            yield Tracker(run, folder, self.upload_model)
            exit_code = 0
        finally:
            run.finish(exit_code)

    def _start(self, mode: Any, folder: RunFolder, config: Mapping[str, Any]) -> Any:
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
        import wandb

        if mode in ("auto", "online"):
            has_login = wandb.login(prompt=False, verify=False)
            if mode == "online" and not has_login:
                raise InputError("W&B has no login. Run `wandb login`, or set logger.mode=offline.")
            mode = "online" if has_login else "offline"
        # A resumed run goes on under its first id.
        id_file = folder.path / ".wandb-id"
        if not id_file.exists():
            write_text(id_file, os.urandom(6).hex())
        try:
            return wandb.init(
                project=project_name(self.project),
                entity=self.entity,
                name=_shortened(config["name"], _LONGEST_NAME),
                group=group_name(config["group"]) if config["group"] else None,
                tags=[_shortened(tag, _LONGEST_TAG) for tag in self.tags if tag] or None,
                config={**config, VARIANT: _variant(config)},
                dir=folder.path,
                id=id_file.read_text(encoding="utf-8"),
                resume="allow" if mode == "online" else None,  # offline there is nothing to ask
                mode=mode,
                settings=wandb.Settings(silent=mode != "online", console="off"),
            )
        except (wandb.Error, ValueError) as error:
            raise InputError(
                f"W&B could not start ({error}). Check the logger's settings and the WANDB_ "
                "variables, or set logger.mode=offline."
            ) from error


@dataclass(frozen=True)
class Tracker:
    """Sends a run's figures.

    Attributes:
        run: W&B's run. With None, nothing is sent.
        folder: The run's folder.
        upload_model: Whether the model is sent at the end.
    """

    run: Any
    folder: RunFolder
    upload_model: bool = False

    def epoch(self, row: Mapping[str, Any]) -> None:
        """Send one row of the history."""
        if self.run:
            self.run.log({key: value for key, value in row.items() if value is not None})

    def results(
        self, metrics: Mapping[str, Any], examples: list[dict[str, Any]], curves: Path | None
    ) -> None:
        """Send the end of a run.

        Args:
            metrics: The summary. It holds the best epoch's figures, where W&B keeps the last one's.
            examples: What `ClozeEvaluator.examples` returned.
            curves: An image of the learning curves.
        """
        if not self.run:
            return
        import wandb

        rows = [
            [example["chain"], example["answer"], ", ".join(map(" = ".join, example["ranks"]))]
            for example in examples
        ]
        media: dict[str, Any] = {"examples": wandb.Table(["chain", "answer", "ranked"], rows)}
        if curves:
            media["curves"] = wandb.Image(str(curves))
        self.run.log(media)
        if history := self.folder.history():
            seconds = history[-1]["train/seconds"]
            self.run.summary.update(best_epoch(history) | {"train/seconds": seconds})
        self.run.summary.update(dict(metrics))
        if self.upload_model:
            self.run.log_artifact(self.folder.path / "model", f"model-{self.run.id}", "model")


def _shortened(text: str, length: int) -> str:
    """Keep the start, which names the experiment, and the end, which has the seed or a hash."""
    if len(text) <= length:
        return text
    end = length * 5 // 16
    return f"{text[: length - end - len('...')]}...{text[-end:]}"


def _variant(config: Mapping[str, Any]) -> str:
    settings = sorted(item for item in essential(config).items() if item[0] != "seed")
    digest = hashlib.sha256(repr(settings).encode()).hexdigest()[:6]
    name = config["name"].replace(f"_seed-{config.get('seed')}", "")
    return f"{name}_{digest}"
