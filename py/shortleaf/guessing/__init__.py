"""Plans which tests of a tree to skip: guess at likely nodes, and backtrack when wrong."""

from shortleaf.guessing.planning import METHODS, plan, plan_of, threshold_curve
from shortleaf.guessing.plans import Plan
from shortleaf.guessing.procedure import Procedure, balanced_tree
from shortleaf.guessing.replaying import Replay, replay
from shortleaf.guessing.restarts import Schedule, best_schedule
from shortleaf.guessing.walking import Move, walk

__all__ = [
    "METHODS",
    "Move",
    "Plan",
    "Procedure",
    "Replay",
    "Schedule",
    "balanced_tree",
    "best_schedule",
    "plan",
    "plan_of",
    "replay",
    "threshold_curve",
    "walk",
]
