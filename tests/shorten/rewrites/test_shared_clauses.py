from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes(
        "shared_clauses",
        "print([i*j for i in range(3)for j in range(3)])",
        "a=range(3);print([i*j for i in a for j in a])",
    )


def test_a_range_that_depends_on_the_loop_stays():
    assert (
        proposals("shared_clauses", "print([1for k in x for i in range(k)for j in range(k)])") == []
    )
