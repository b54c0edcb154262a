package hunch.app.play;

import hunch.app.model.Group;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The player's record, read in the background. */
public record Statistics(Play play) {
    public CompletableFuture<List<Group>> groups() {
        return play.journal().ask(history -> history.totals().groups());
    }

    public CompletableFuture<List<Lottery>> lotteries() {
        return play.journal().ask(history -> history.totals().lotteries());
    }

    public CompletableFuture<RoundStats> of(Group group) {
        return play.journal().ask(history -> RoundStats.read(history, group));
    }

    public CompletableFuture<Tally> of(Lottery lottery) {
        return play.journal().ask(history -> history.totals().scores(lottery));
    }
}
