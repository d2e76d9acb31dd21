"""Adventures: the scenes that a referee prepares, and runs the evening from.

Only referees see them, and they are outside undo, so writing one never stands in the way of taking back play.
A hazard scene is another thing: it is an encounter, which an adventure's scene can hold as it holds a fight.
"""
