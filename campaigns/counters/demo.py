from campaigns.counters.rules import SetCounter
from campaigns.demo import Demo, step


@step(44)
def air(demo: Demo) -> None:
    demo.do(SetCounter(who=demo.party[0], name="Hours of air", maximum=8, value=6))
