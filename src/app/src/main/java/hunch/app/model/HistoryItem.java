package hunch.app.model;

import hunch.core.lotto.Draw;

/** A line of the history. Times are ISO 8601 with the offset that held when they were saved. */
public sealed interface HistoryItem {
    String time();

    /** A round that was finished or, if it is not over, abandoned. */
    record OfRound(String time, Attempt attempt) implements HistoryItem {
        public String day() {
            return time.split("T", 2)[0];
        }
    }

    /** A case or round of Detective that was finished or given up. */
    record OfDetective(String time, DetectiveAttempt attempt) implements HistoryItem {}

    /** A Lotto draw. */
    record OfDraw(String time, Draw draw, Origin origin) implements HistoryItem {}
}
