"""What an agent sees of the environment, as JSON data."""

import dudo.rl
from dudo import Rules


def episode(rules, players, actions):
    """The spaces, and all that is seen before each action and after the last."""
    rules = Rules.from_dict(rules)
    env = dudo.rl.env(rules, players)
    env.reset(seed=1)
    space = env.observation_space("player_0")
    told = {
        "agents": env.possible_agents,
        "actions": int(env.action_space("player_0").n),
        "spaces": {key: f"{box.dtype}{list(box.shape)}" for key, box in space.items()},
        "steps": [_seen(env, rules.sides)],
    }
    for action in actions:
        env.step(action)
        told["steps"].append(_seen(env, rules.sides))
    return told


def _seen(env, sides):
    seen, reward, terminated, truncated, _ = env.last()
    numbers = seen["observation"].tolist()
    return {
        "agent": env.agent_selection,
        # Which faces a seed rolls may change.
        "hidden dice": sum(numbers[:sides]),
        "others": " ".join(f"{at}:{n:g}" for at, n in enumerate(numbers) if n and at >= sides),
        "mask": "".join(map(str, seen["action_mask"].tolist())),
        "reward": float(reward),
        "terminated": terminated,
        "truncated": truncated,
    }
