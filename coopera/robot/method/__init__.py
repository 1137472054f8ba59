"""The COOPERA method: policy.py composes the stages that the other modules implement."""
