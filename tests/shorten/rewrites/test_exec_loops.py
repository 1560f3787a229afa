from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes("exec_loops", "for i in range(3):print(1)", 'exec("print(1);"*3)')


def test_a_loop_that_reads_its_counter_stays():
    assert proposals("exec_loops", "for i in range(3):print(i)") == []
