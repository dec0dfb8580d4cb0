"""One Weights & Biases run for each run folder, with the same keys for every model."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from extraction.errors import InputError
from extraction.files import write_text
from narrative_chains.training.folder import RunFolder, best_epoch


@dataclass(frozen=True)
class Wandb:
    """With the `mode` "auto", a run is online if there is a login and offline if there is none."""

    mode: Literal["auto", "online", "offline", "disabled"] = "auto"
    project: str = "narrative-chains"
    entity: str | None = None
    tags: tuple[str, ...] = ()

    @contextmanager
    def track(self, folder: RunFolder, config: Mapping[str, Any]) -> Iterator["Tracker"]:
        if self.mode == "disabled":
            yield Tracker(None, folder)
            return
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
        import wandb

        mode: Any = os.environ.get("WANDB_MODE", "auto") if self.mode == "auto" else self.mode
        if mode in ("auto", "online"):
            has_login = wandb.login(prompt=False, verify=False)
            if mode == "online" and not has_login:
                raise InputError("W&B has no login. Run `wandb login`, or set logger.mode=offline.")
            mode = "online" if has_login else "offline"
        # A resumed run goes on under its first id.
        if not (id_file := folder.path / ".wandb-id").exists():
            write_text(id_file, os.urandom(6).hex())
        try:
            run = wandb.init(
                project=self.project,
                entity=self.entity,
                name=_fitted(config["name"]),
                group=config["group"],
                tags=self.tags,
                config=dict(config),
                dir=folder.path,
                id=id_file.read_text(encoding="utf-8"),
                resume="allow" if mode == "online" else None,
                mode=mode,
                settings=wandb.Settings(silent=mode != "online", console="off"),
            )
        except wandb.Error as error:
            raise InputError(f"W&B could not start ({error}). Set logger.mode=offline.") from error
        run.define_metric("*", step_metric="epoch")
        exit_code = 1
        try:
            yield Tracker(run, folder)
            exit_code = 0
        finally:
            run.finish(exit_code)


def _fitted(name: str) -> str:
    """W&B's server refuses names past 128 characters, which offline would only show at the sync."""
    return name if len(name) <= 128 else f"{name[:85]}...{name[-40:]}"


@dataclass(frozen=True)
class Tracker:
    run: Any
    folder: RunFolder

    def epoch(self, row: Mapping[str, Any]) -> None:
        if self.run:
            self.run.log({key: value for key, value in row.items() if value is not None})

    def results(self, metrics: Mapping[str, Any], examples: list[dict[str, Any]]) -> None:
        """The summary holds the best epoch's figures, where W&B would keep the last one's."""
        if not self.run:
            return
        import wandb

        from narrative_chains.report.curves import learning_curves

        rows = [[row["chain"], row["answer"], ", ".join(row["ranked"])] for row in examples]
        media: dict[str, Any] = {"examples": wandb.Table(["chain", "answer", "ranked"], rows)}
        if history := self.folder.history():
            learning_curves({"": [history]}).savefig(plot := self.folder.path / "curves.png")
            media["curves"] = wandb.Image(str(plot))
        self.run.log(media)
        if history:
            self.run.summary.update(
                best_epoch(history) | {"train/seconds": history[-1]["train/seconds"]}
            )
        self.run.summary.update(dict(metrics))
        if not self.run.offline:
            self.run.log_artifact(self.folder.path / "model", f"model-{self.run.id}", "model")
