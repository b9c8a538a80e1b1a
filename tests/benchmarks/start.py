"""From following a link to the result of an edited pandas cell, and the bytes on the way."""

from statistics import median

from benchmarks.harness import LECTURE, Host, new_profile
from benchmarks.stock import stock_site

ROUNDS = 5
SECOND_DECK = "slides/02-evaluation.html"
# A student with no delay: as soon as the deck takes input, they edit a cell and press Run.
STUDENT = """new MutationObserver((_, observer) => {
  if (document.documentElement?.dataset.deck !== "ready") return;
  observer.disconnect();
  const cell = [...document.querySelectorAll(".live-cell")]
    .find(cell => cell.querySelector("script, .cm-content").textContent.includes("read_csv"));
  const { h, v } = Reveal.getIndices(cell.closest("section"));
  Reveal.slide(h, v);
  const mark = Math.floor(Math.random() * 1e6);
  const editor = cell.querySelector(".cm-content");
  editor.focus();
  const paste = new DataTransfer();
  paste.setData("text/plain", `print(${mark} + 1e6)\\n`);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData: paste, bubbles: true }));
  [...cell.querySelectorAll("button")].find(button => button.textContent === "Run").click();
  new MutationObserver(() => {
    const text = cell.querySelector(".live-output").textContent;
    if (cell.dataset.state === "ran" && text.includes(mark + 1e6) && !text.includes("Error"))
      window.result ??= { text, ms: performance.now(), at: Date.now() };
  }).observe(cell, { attributes: true, childList: true, subtree: true });
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-deck"] });"""


def is_runtime(name):
    return name.startswith("live/python-")


def visit(profile, host, path):
    """Seconds and bytes until the result. The page is left open."""
    page = profile.new_page()
    page.add_init_script(STUDENT)
    host.sent.clear()
    page.goto(host.url + path, wait_until="commit")
    result = page.wait_for_function("window.result", polling=200).json_value()
    return page, result["ms"] / 1000, host.bytes_sent(until=result["at"] / 1000)


def two_visits(host, path):
    """A first visit's seconds and bytes, a second's seconds, and the runtime bytes sent again."""
    with new_profile() as profile:
        page, first, size = visit(profile, host, path)
        if path:
            page.get_by_text("Works offline").wait_for(state="attached")
        page.close()
        page, second, _ = visit(profile, host, path)
        again = host.bytes_sent(matching=is_runtime)
        page.close()
        if path:
            visit(profile, host, SECOND_DECK)
            again += host.bytes_sent(matching=is_runtime)
    return first, size, second, again


def first_visit(host, path):
    with new_profile() as profile:
        return visit(profile, host, path)[1]


def first_slide_bytes(host):
    """All that the page asks for by the time that it is ready, apart from Python."""
    with new_profile() as profile:
        page = profile.new_page()
        host.sent.clear()
        page.goto(host.url + LECTURE)
        page.wait_for_selector("html[data-deck=ready]", state="attached")
        page.evaluate("document.fonts.ready")
        python = ("live/python-", "live/course-", "live/worker-", "offline.")
        return host.bytes_sent(matching=lambda name: not name.startswith(python))


def compared(ours, stock):
    ours, stock = median(ours), median(stock)
    return f"{ours:.2f} s; stock Pyodide {stock:.2f} s; {stock / ours:.2f}x sooner"


def measure():
    ours, stock = Host(), Host(stock_site().get)
    with ours.running(), stock.running():
        (
            first_visit(ours, LECTURE),
            first_visit(stock, ""),
        )  # So that each host has gzipped its files.
        # Taking turns spreads any change in the machine's load over both.
        rounds = [(two_visits(ours, LECTURE), two_visits(stock, "")) for _ in range(ROUNDS)]
        (first, size, second, again), (stock_first, stock_size, stock_second, _) = (
            zip(*side, strict=True) for side in zip(*rounds, strict=True)
        )
        slide = first_slide_bytes(ours)
        ours.bits_a_second = stock.bits_a_second = 20e6
        slow = [(first_visit(ours, LECTURE), first_visit(stock, "")) for _ in range(ROUNDS)]
    return [
        ("First visit, on loopback", compared(first, stock_first)),
        ("First visit, at 20 Mbit/s", compared(*zip(*slow, strict=True))),
        ("Second visit", compared(second, stock_second)),
        (
            "Bytes until the result",
            f"{max(size) / 1e6:.2f} MB; stock {max(stock_size) / 1e6:.2f} MB",
        ),
        ("Bytes until the first slide", f"{slide / 1e3:.0f} kB"),
        ("Runtime bytes sent again, on a second visit and a second deck", str(max(again))),
    ]
