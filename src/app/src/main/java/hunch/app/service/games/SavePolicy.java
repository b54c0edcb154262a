package hunch.app.service.games;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.store.RoundRepository;
import java.util.List;

/** What is stored of a round that is not over. An assignment's round always waits. */
public enum SavePolicy {
    /** It waits to be continued, unless it is a retry, which is not worth coming back to. */
    WAIT,
    /** It is dropped. A challenge is stored as abandoned, or quitting would buy a second first attempt. */
    ABANDON;

    /** Returns the origin that the first of the attempts has in the history. */
    Origin save(RoundRepository rounds, List<Attempt> attempts) {
        List<Attempt> kept = attempts.stream().filter(this::keeps).toList();
        if (!kept.isEmpty()) {
            return rounds.save(kept);
        }
        Attempt latest = attempts.get(0);
        return latest.origin().isChallenge() ? rounds.abandon(latest) : latest.origin();
    }

    private boolean keeps(Attempt attempt) {
        return attempt.round().isOver()
                || attempt.assigned() != null
                || (this == WAIT && attempt.origin() != Origin.RETRY);
    }
}
