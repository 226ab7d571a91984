"""What the reading keys of a watch show: the puzzle's text."""

from aoc.cli.watch.loop import Runner
from aoc.cli.watch.screen import Screen


def show_text(runner: Runner, screen: Screen) -> None:
    """Show the text of the last part that is open."""
    from aoc.cli.views.prose import print_articles
    from aoc.site.prose import articles

    job = runner.job
    if not (job and job.account):
        return
    with runner.reporting_errors("the puzzle's text is missing: "):
        page = job.account.page(job.solver.year, job.solver.day)
        screen.clear()
        print_articles(articles(page)[-1:])
