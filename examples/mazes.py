import json
import os
from urllib.parse import urlencode
from urllib.request import Request, urlopen

API = os.environ.get("API", "http://127.0.0.1:8787/api/v1")

query = urlencode({"width": 21, "height": 9, "algorithm": "prim", "seed": "abc"})
request = Request(f"{API}/schemas/custom?{query}", headers={"User-Agent": "maze-example"})
with urlopen(request) as response:
    schema = json.load(response)

print("\n".join(schema["rows"]))
print(f"The nearest door is {schema['bestSteps']} steps away.")
