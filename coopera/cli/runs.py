"""`coopera run`, `resume` and `score`."""

from __future__ import annotations

from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from coopera.cli.output import announce, reserve_stdout
from coopera.cli.output import print_json as print_json
from coopera.cli.sensors import ResolutionOption, SensorOption, sensor_settings
from coopera.editions import DEFAULT_EDITION
from coopera.errors import InputError
from coopera.robot.arguments import parse_arguments
from coopera.robot.registry import BUILT_IN, DEFAULT_POLICY

if TYPE_CHECKING:
    from coopera.records.settings import Settings

RunArgument = Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]
AverageOption = Annotated[
    Literal["binary", "macro", "weighted"], typer.Option(help="How the predicate and LLM F1 are averaged.")
]
_MODEL = "Replaces a role's model: judge=hf/OWNER/NAME, or judge=openai/NAME for a server's."
ModelOption = Annotated[list[str] | None, typer.Option(help=_MODEL, metavar="ROLE=SPEC")]
_EDITION = "The edition of the benchmark. If you name a shipped person, it is theirs."
EditionOption = Annotated[int | None, typer.Option(help=_EDITION, show_default=str(DEFAULT_EDITION))]
QuestionsOption = Annotated[
    int | None,
    typer.Option(
        help="How many questions the robot may ask in an hour, up to 2.", show_default="2 in edition 2, else 0"
    ),
]
_ARG = "An argument for the policy's constructor. VALUE is JSON, or else text. Repeat for more."
ArgOption = Annotated[list[str] | None, typer.Option(help=_ARG, metavar="KEY=VALUE")]
LabelOption = Annotated[str | None, typer.Option(help="The policy's name in tables.", metavar="TEXT")]
_DEPENDS_ON = "A file or folder that counts as part of the policy though it never opens it. Repeat for more."
DependsOnOption = Annotated[list[str] | None, typer.Option(help=_DEPENDS_ON, metavar="PATH")]
IsolatedOption = Annotated[bool | None, typer.Option(help="Run the policy in a child process of its own.")]
_CALL_TIMEOUT = "How long each call of an isolated or served policy may take. It implies --isolated."
CallTimeoutOption = Annotated[float | None, typer.Option(help=_CALL_TIMEOUT, metavar="SECONDS", show_default="600")]
_TOKEN_BUDGET = "Stop between hours once the folder has used so many tokens of servers or of the agent."
TokenBudgetOption = Annotated[int | None, typer.Option(min=1, help=_TOKEN_BUDGET, metavar="TOKENS")]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Only estimate calls, tokens and time.")]
PolicyAgain = Annotated[str | None, typer.Option(help="Name the run's policy again if it is your own code or a URL.")]

_POLICIES = "FILE.py:Class, package.module:Class, an entry point's name or a server's URL. " + " ".join(
    f"{group}: {', '.join(names)}." for group, names in groupby(BUILT_IN, lambda name: BUILT_IN[name].group)
)


def option(help: str, default: str | bool = False, metavar: str | None = None) -> Any:
    return typer.Option(help=help, show_default=default, metavar=metavar)


def run(
    context: typer.Context,
    out: Annotated[Path | None, option("A new folder for the run.", "runs/DATE-TIME", "DIR")] = None,
    policy: Annotated[str | None, option(_POLICIES, DEFAULT_POLICY)] = None,
    arg: ArgOption = None,
    label: LabelOption = None,
    depends_on: DependsOnOption = None,
    isolated: IsolatedOption = None,
    call_timeout: CallTimeoutOption = None,
    edition: EditionOption = None,
    type: Annotated[int | None, option("In type 1 the person moves items, and in type 2 uses them.", "2")] = None,
    setting: Annotated[
        int | None, option("Setting 2 changes the home each day, 3 the person, and 4 both.", "1")
    ] = None,
    unseen: Annotated[str | None, option("With home or human, the last of these appears only on the last day.")] = None,
    questions: QuestionsOption = None,
    drift: Annotated[bool | None, option("The person's tastes change on one day. This takes edition 1.")] = None,
    household: Annotated[
        str | None, option("The people take turns by the hour, named or unnamed. This takes edition 1.")
    ] = None,
    days: Annotated[int | None, option("How many days to run.", "5, or 9 in settings 3 and 4")] = None,
    hours: Annotated[str | None, option("Which hours of each day to run.", "9-21")] = None,
    human: Annotated[
        list[str] | None, option("A persona's id or file, or a diary's folder. Repeat for more.", "a dev person")
    ] = None,
    home: Annotated[list[str] | None, option("A home's id or file. Repeat for more.", "the human's own")] = None,
    seed: Annotated[int | None, option("Seeds the policy.", "0")] = None,
    human_seed: Annotated[int | None, option("Any value but 0 has a model write other days.", "0")] = None,
    preset: Annotated[str | None, option("A set of models: cpu, gpu or paper.", "cpu")] = None,
    model: ModelOption = None,
    engine: Annotated[str | None, option("mujoco, habitat, none, or auto for Habitat if it is usable.", "auto")] = None,
    judge: Annotated[
        str | None, option("Who gives the verdicts: llm, or none to approve just the needs.", "llm")
    ] = None,
    feedback: Annotated[str | None, option("When the policy gets feedback: nightly or hourly.", "nightly")] = None,
    reactive: Annotated[bool | None, option("The human's next hour depends on the robot's last.")] = None,
    recorded: Annotated[bool | None, option("Take the shipped days where there are some.", "recorded")] = None,
    frames: Annotated[bool | None, option("Without frames a run needs no engine, and takes seconds.", "frames")] = None,
    sensor: SensorOption = None,
    resolution: ResolutionOption = None,
    donor: Annotated[str | None, option("The run that wrong-person or train-once borrows from.", metavar="DIR")] = None,
    config: Annotated[Path | None, option("A YAML file of settings. Flags override it.", metavar="FILE")] = None,
    token_budget: TokenBudgetOption = None,
    dry_run: DryRunOption = False,
    as_json: JsonOption = False,
) -> None:
    """Run an episode, and print its scores."""
    from coopera.cli.progress import watch
    from coopera.runner.run import start_run

    settings = settings_of_run(context.params)
    if dry_run:
        from coopera.cli.usage import print_estimate
        from coopera.runner.estimate import estimate_run

        return (print_json if as_json else print_estimate)(estimate_run(settings))
    out = out or Path("runs", datetime.now().strftime("%Y%m%d-%H%M%S"))
    reserve_stdout(as_json)
    with watch() as progress:
        start_run(out, settings, progress)
    return conclude(out, as_json)


def resume(
    folder: RunArgument,
    policy: PolicyAgain = None,
    mended: Annotated[
        bool, typer.Option("--mended", help="Go on with other weights, or edited code from elsewhere.")
    ] = False,
    isolated: IsolatedOption = None,
    call_timeout: CallTimeoutOption = None,
    config: Annotated[Path | None, option("A settings file. Only its servers are used.", metavar="FILE")] = None,
    token_budget: TokenBudgetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Continue a stopped run, and print its scores."""
    from coopera.cli.progress import watch
    from coopera.files.yaml_file import YamlFile
    from coopera.records.settings import PartialSettings
    from coopera.runner.run import resume_run

    servers = YamlFile(config).parse(PartialSettings).servers if config else {}
    reserve_stdout(as_json)
    with watch() as progress:
        resume_run(
            folder,
            policy,
            progress,
            servers=servers,
            mended=mended,
            isolated=isolated,
            call_timeout=call_timeout,
            token_budget=token_budget,
        )
    conclude(folder, as_json)


def score(folder: RunArgument, average: AverageOption = "binary", as_json: JsonOption = False) -> None:
    """Print a run's scores by day. It need not be finished."""
    from coopera.cli.tables import print_scores
    from coopera.cli.usage import print_usage
    from coopera.metrics.summary import score_run
    from coopera.records.run_folder import RunFolder

    scores = score_run(RunFolder(folder), average)
    if as_json:
        print_json(scores)
    else:
        print_scores(folder, scores)
        print_usage(scores["usage"])


def conclude(folder: Path, as_json: bool) -> None:
    """Print a finished run's scores, and write its report."""
    score(folder, as_json=as_json)
    announce(f"Report: {write_own_report(folder)}")


def write_own_report(folder: Path) -> Path:
    from coopera.present.report.page import write_report
    from coopera.records.run_folder import RunFolder

    donor = Path(f"{folder.resolve()}-donor")
    if RunFolder(folder).manifest.settings.donor == str(donor) and RunFolder(donor).exists():
        write_own_report(donor)
    return write_report([RunFolder(folder)], folder / "report", linked=True)


def settings_of_run(given: dict[str, Any], usual: dict[str, Any] | None = None) -> Settings:
    """Read the flags of `run`, which are `given` by their parameters' names. One that is repeatable may be empty."""
    from coopera.records.settings import Settings

    flags = {key: given.get(key) for key in Settings.model_fields}
    flags |= {"humans": given["human"] or None, "homes": given["home"] or None}
    flags |= {"args": parse_arguments(given.get("arg") or []), "depends_on": given.get("depends_on") or None}
    flags["sensors"] = sensor_settings(given["sensor"], given["resolution"]) or None
    return read_settings(given["config"] and Path(given["config"]), flags, given["model"] or [], usual)


def read_settings(
    config: Path | None, flags: dict[str, Any], model_flags: list[str], usual: dict[str, Any] | None = None
) -> Settings:
    """Flags override the file, and the file overrides what is `usual`. A flag that is None was not given."""
    from coopera.files.yaml_file import YamlFile
    from coopera.records.settings import PartialSettings, make_settings

    flags = {key: value for key, value in flags.items() if value is not None}
    values: dict[str, Any] = {}
    if config is not None:
        source = YamlFile(config)
        source.parse(PartialSettings)
        values = source.data
    values = {**(usual or {}), **values, "models": {**(usual or {}).get("models", {}), **values.get("models", {})}}
    models = values["models"]
    for flag in model_flags:
        role, equals, spec = flag.partition("=")
        if not equals:
            raise InputError(f"--model takes ROLE=SPEC, such as judge=hf/OWNER/NAME, not {flag!r}.")
        models[role.strip()] = spec.strip()
    merged = {key: {**values.get(key, {}), **flags.get(key, {})} for key in ("args", "sensors")}
    return make_settings(**{**values, **flags, "models": models, **merged})
