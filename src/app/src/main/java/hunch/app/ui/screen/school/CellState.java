package hunch.app.ui.screen.school;

import hunch.app.service.school.MarkbookCell;
import hunch.core.coach.Understanding;

/** The look of a verdict, or of its absence. */
public enum CellState {
    YES,
    NOT_YET,
    UNCLEAR,
    NOTHING_IN;

    static CellState of(MarkbookCell cell) {
        return cell.counted().map(line -> of(line.understanding())).orElse(NOTHING_IN);
    }

    static CellState of(Understanding verdict) {
        return switch (verdict) {
            case YES -> YES;
            case NOT_YET -> NOT_YET;
            case UNCLEAR -> UNCLEAR;
        };
    }
}
