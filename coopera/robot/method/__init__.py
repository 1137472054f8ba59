"""The COOPERA method. policy.py puts together the stages that the other modules implement."""
