"""Life fields whose live cells are mixed in age, mostly old, all old or all young."""

from hypothesis import strategies as st

from life.generate import runs

inputs = st.sampled_from(["os", "ooos", "o", "s"]).flatmap(runs)
