from roundtale_server.web.context import ROOMS


async def test_the_server_stores_and_sends_no_trace_of_who_used_the_safety_tools(serve, either_store):
    api = await serve(redis_url=either_store)
    room, store = await api.open(), api.app[ROOMS].store
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    ben = await api.join(room, "Ben")
    await ben.settle()
    await gm.settle()
    before, heard = await store.load(room["room"]), len(gm.received)

    await ann("safety.call", id="TRACE-1", call="x_card")
    await ann("boundary.set", id="TRACE-2", kind="line", topic="Spiders")
    await gm.ask("picture.quota")

    after = await store.load(room["room"])
    written = [field for field in after.fields.items() if field not in before.fields.items()]
    assert ann.seat not in str(written)
    for record in (str(written), "".join(gm.received[heard:])):
        assert "x_card" in record
        assert "Spiders" in record
        # Offers list every seat, so Ann may be named just as often as Ben, who did nothing.
        assert record.count(ann.seat) == record.count(ben.seat)
        assert "TRACE" not in record
