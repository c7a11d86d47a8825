"""A whole bot: mapkey simulate base --games 20 --bot 'exec:python3 examples/random_bot.py'"""

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "decide":
        print(json.dumps(random.choice(message["actions"])), flush=True)
