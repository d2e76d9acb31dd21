from campaigns.advancement.rules import Award, NewNight
from campaigns.demo import Demo, step


@step(40)
def last_nights_pay(demo: Demo) -> None:
    demo.do(Award(targets=demo.party, experience=3, money=600.0, split=True, reason="the ore run"))
    demo.do(NewNight())
