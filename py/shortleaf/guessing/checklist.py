"""A plan in words: whether it is worth following, and numbered steps to follow it by."""

from typing import NamedTuple

from shortleaf.export.conditions import reading_order
from shortleaf.export.wording import one_line, word_tree
from shortleaf.guessing.plans import Plan
from shortleaf.guessing.replaying import Replay, saves
from shortleaf.model.model import Model

_RESTARTING = (
    "After a restart, assume nothing: run the test of every step down to a conclusion. If that is "
    "wrong too, take the next restart that the first conclusion named. The last needs no check."
)
_REMEMBERING = "Keep every result, and run no test twice."
_UNKNOWN = "If a test gives no answer, take the branch marked *."


class Answer(NamedTuple):
    text: str
    then: str
    likeliest: bool


class Step(NamedTuple):
    number: int
    node: int
    action: str
    guessed: bool
    answers: list[Answer]


class Checklist(NamedTuple):
    rules: list[str]
    steps: list[Step]

    def text(self) -> str:
        lines = [*self.rules, ""] if self.rules else []
        for step in self.steps:
            lines.append(f"[ ] {step.number}. {step.action}")
            lines += [
                f"      {'*' if a.likeliest else ' '} {a.text}: {a.then}" for a in step.answers
            ]
        return "\n".join(map(one_line, lines)) + "\n"


def amount(cost: float) -> str:
    return f"{cost:,.2f}" if cost >= 0.1 or cost == 0 else f"{cost:.2g}"


def advice(plan: Plan, measured: Replay | None) -> str:
    if not plan.n_guesses:
        return "Use the plain tree. At these prices, this planner finds no guess that pays."
    gain, plain = (plan.gain, plan.full_cost)
    source = "By the tree's own probabilities"
    if measured is not None:
        gain, plain, source = measured.gain, measured.plain_cost, "On the replayed rows"
    if saves(plan, measured):
        return f"Use the plan. {source}, it saves {amount(gain)} a case ({gain / plain:.0%})."
    loss = f"costs {amount(-gain)} more a case" if gain < -1e-9 * plain else "saves nothing"
    return f"Use the plain tree. {source}, the plan {loss}."


def checklist(plan: Plan, model: Model) -> Checklist:
    tree, procedure = model.tree, plan.procedure
    questions, answers = word_tree(tree, model.columns)
    labels = [model.target.categories[k] for k in model.decide(tree.probabilities).tolist()]
    asking = [node for node, _ in reading_order(tree) if tree.arity[node]]
    numbers = {node: number for number, node in enumerate(asking, start=1)}

    def then(node: int) -> str:
        if node in numbers:
            return f"go to {numbers[node]}."
        restarts = ", then at ".join(str(numbers[restart]) for restart in plan.schedule(node))
        check = f" Check it; if it is wrong, restart at {restarts}." if restarts else ""
        return f'conclude "{labels[node]}".{check}'

    def action(node: int) -> str:
        guess = int(plan.guess[node])
        if guess < 0:
            return f"Test {questions[node]}{'' if plan.reachable[node] else ' (after a restart)'}."
        chance = f"{procedure.share[guess]:.0%} of cases"
        return f'Skip {questions[node]} and assume "{answers[guess]}" ({chance}).'

    if not asking:
        return Checklist([], [Step(1, 0, f"Test nothing, and {then(0)}", False, [])])
    steps = [
        Step(
            numbers[node],
            node,
            action(node),
            bool(plan.guess[node] >= 0),
            [
                Answer(answers[child], then(child), bool(child == procedure.likeliest[node]))
                for child in tree.children(node)
            ],
        )
        for node in asking
    ]
    rules = [_RESTARTING] * (plan.n_guesses > 0) + [_REMEMBERING] * procedure.memory + [_UNKNOWN]
    return Checklist(rules, steps)
