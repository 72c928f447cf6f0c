"""Makes one call with its result for each line of stdin, and prints the milliseconds that the two took."""

import asyncio
import json
import sys
from pathlib import Path
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "python" / "src"))
from harde import open_guard


async def main(url, request):
    with open_guard(url) as guard:
        blocking, awaited = guard.session(), await guard.aio.session()
        blocking.user(request)
        await awaited.user(request)
        for line in sys.stdin:
            way, call, result = json.loads(line)
            start = perf_counter()
            if way == "sync":
                outcome, shown = blocking.before_call(call), blocking.after_call(call, result)
            else:
                outcome, shown = await awaited.before_call(call), await awaited.after_call(call, result)
            ms = (perf_counter() - start) * 1000
            print(json.dumps({"ms": ms, "verdict": outcome.verdict, "content": shown.content}), flush=True)


asyncio.run(main(*sys.argv[1:]))
