"""A W&B workspace in which the runs of a sweep stand side by side."""

from typing import Any

from extraction.errors import InputError
from narrative_chains.training.folder import MONITOR
from narrative_chains.training.tracking import VARIANT, group_name, project_name

_BARS = {
    "MCNC on dev, by which to choose": [MONITOR],
    "MCNC on test, beside counting": ["mcnc/accuracy", "mcnc/strongest_baseline"],
    "Context alone on test, beside PMI": ["mcnc_context/accuracy", "mcnc_context/pmi_baseline"],
    "Seconds of training": ["train/seconds"],
}
_CURVES = {
    "MCNC on dev": ("epoch", MONITOR),
    "MCNC on dev against time": ("train/seconds", MONITOR),
    "Training loss": ("epoch", "train/loss"),
    "Silhouette on dev": ("epoch", "dev/silhouette"),
}
_MOST_RUNS_SHOWN = 50


def sweep_workspace(entity: str, project: str | None = None, group: str | None = None) -> Any:
    """Lay out the workspace. Runs that differ only in their seed are drawn as one.

    Args:
        entity: The user or team whose project it is.
        project: By default WANDB_PROJECT, or else "narrative-chains".
        group: The sweep, as its runs' `group` names it. By default all runs.

    Returns:
        A `wandb_workspaces` workspace that is not saved yet.
    """
    import wandb_workspaces.reports.v2 as panels
    import wandb_workspaces.workspaces as views
    from wandb_workspaces.expr import And

    bars: list[Any] = [
        panels.BarPlot(title=title, metrics=list(keys)) for title, keys in _BARS.items()
    ]
    curves: list[Any] = [
        panels.LinePlot(title=title, x=x, y=[y]) for title, (x, y) in _CURVES.items()
    ]
    runs = views.RunsetSettings(
        filters=And(views.Metric("Group") == group_name(group)) if group else "",
        groupby=[views.Config(VARIANT)],
        order=[views.Ordering(views.Summary(MONITOR), ascending=False)],
    )
    return views.Workspace(
        entity=entity,
        project=project_name(project),
        name=f"Sweep {group_name(group)}" if group else "Runs compared",
        sections=[
            views.Section(name="Results", panels=bars, is_open=True),
            views.Section(name="Learning curves", panels=curves, is_open=True),
        ],
        settings=views.WorkspaceSettings(x_axis="epoch", max_runs=_MOST_RUNS_SHOWN),
        runset_settings=runs,
    )


def save_workspace(entity: str | None, project: str | None, group: str | None) -> str:
    """Save `sweep_workspace` as a new view in W&B, and return its address.

    Without an `entity`, it is WANDB_ENTITY or else the login's own.
    """
    import wandb

    try:
        if not wandb.login(prompt=False, verify=False):
            raise InputError("W&B has no login. Run `wandb login`, and unset WANDB_MODE=offline.")
        if not entity:
            api = wandb.Api()
            entity = api.settings["entity"] or api.default_entity
        return str(sweep_workspace(str(entity), project, group).save().url)
    except wandb.Error as error:
        raise InputError(
            f"W&B did not save the workspace ({error}). Check --entity and --project."
        ) from error
