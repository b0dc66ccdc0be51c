"""Loads pages of orders, and keeps the books through `loadledger serve --write`. A second run reads nothing twice."""
import json
import os
import sys
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

URL = os.environ.get("LOADLEDGER_URL", "http://127.0.0.1:7420").rstrip("/")
HEADERS = {"Authorization": "Bearer " + os.environ["LOADLEDGER_TOKEN"], "Content-Type": "application/json"}
PAGES = [["order 1", "order 2"], ["order 3", "order 4"], ["order 5"]]
address = {"pipeline": "orders"}


def call(method, **arguments):
    request = Request(f"{URL}/api/call/{method}?{urlencode(address)}", json.dumps(arguments).encode(), HEADERS)
    try:
        with urlopen(request, timeout=60) as response:
            return json.load(response)
    except HTTPError as refusal:
        sys.exit("{code}: {message}".format(**json.load(refusal)["error"]))


address["run"] = call("start", streams=["orders"])
done = int(call("cursor", stream="orders") or 0)
for number, rows in enumerate(PAGES[done:], done + 1):
    page = f"page-{number}"  # The ids make each call safe to repeat.
    tally = call("read", stream="orders", records=len(rows), id=page)
    call("checkpoint", stream="orders", cursor=str(number), id=page)
    print(*rows, sep="\n", flush=True)  # Your write goes here. A crash before the next line repeats it, so use a key.
    call("record", task="write", batch=page, state="complete", tally=tally)
call("end-stream", stream="orders")
call("end", task="write", stream="orders")
call("finish")
print(f"Run {address['run']} resumed after page {done}.")
