package hunch.app.service.school;

import hunch.app.model.Pupil;
import hunch.app.model.StoredHandIn;
import hunch.core.coach.GuessingStyle;
import hunch.core.coach.Understanding;
import java.util.List;
import java.util.Optional;

/**
 * One pupil's term.
 *
 * @param number stands for them while names are hidden, and does not follow the register
 * @param cells one for each assignment, the earliest first
 */
public record MarkbookRow(Pupil pupil, int number, List<MarkbookCell> cells) {
    /** From the first clear verdict to the latest. */
    public enum Change {
        NO_VERDICT,
        KNEW_IT,
        /** Understands, but the first assignment does not tell whether they did before the lesson. */
        HAS_IT,
        GOT_IT,
        NOT_YET,
        SLIPPED
    }

    public Change change() {
        List<StoredHandIn> clear = clearVerdicts();
        if (clear.isEmpty()) {
            return Change.NO_VERDICT;
        }
        boolean then = clear.get(0).understanding() == Understanding.YES;
        if (clear.get(clear.size() - 1).understanding() == Understanding.YES) {
            if (!then) {
                return Change.GOT_IT;
            }
            return cells.get(0).counted().equals(Optional.of(clear.get(0))) ? Change.KNEW_IT : Change.HAS_IT;
        }
        return then ? Change.SLIPPED : Change.NOT_YET;
    }

    /** How they guessed in their latest clear verdict, if that was "not yet". */
    public Optional<GuessingStyle> style() {
        return clearVerdicts().stream().reduce((earlier, later) -> later).flatMap(StoredHandIn::style);
    }

    private List<StoredHandIn> clearVerdicts() {
        return cells.stream()
                .flatMap(cell -> cell.counted().stream())
                .filter(line -> line.understanding() != Understanding.UNCLEAR)
                .toList();
    }
}
