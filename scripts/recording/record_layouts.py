"""Records where the items of each shipped home lie. Run it when you add an edition with new homes."""

from coopera.editions import EDITIONS
from coopera.home.loading import home_ids, record_shipped_layout

if __name__ == "__main__":
    for edition in range(len(EDITIONS)):
        for name in home_ids(edition):
            record_shipped_layout(name, edition)
