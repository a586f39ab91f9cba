def test_smoke(space):
    space.ship("t", "1", "code,n\n001,1\n", "--key", "code")
    print(space.approve("t"))
    assert space.sql("select code from modelled.t_latest_v") == [("001",)]
    print(space("rollback", "t"))
    assert space.sql("select code from modelled.t_latest_v") == []
