package hunch.core.detective;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BallMarksTest {
    @ParameterizedTest
    @CsvSource({
        "OPEN, IN, PENCIL_IN",
        "IN, OUT, PENCIL_IN",
        "OUT, OPEN, PENCIL_OUT",
        "PENCIL_IN, IN, PENCIL_OUT",
        "PENCIL_OUT, OUT, OPEN"
    })
    void aPressGoesInOutAndOpenButFirstChangesTheKind(BallMark before, BallMark firmly, BallMark inPencil) {
        assertThat(before.next(false)).isEqualTo(firmly);
        assertThat(before.next(true)).isEqualTo(inPencil);
    }

    @ParameterizedTest
    @EnumSource
    void aMarkReplacesThatBallsAndNoOther(BallMark mark) {
        BallMarks marks =
                BallMarks.NONE.with(2, BallMark.OUT).with(3, BallMark.PENCIL_IN).with(3, mark);
        assertThat(marks.on(1)).isEqualTo(BallMark.OPEN);
        assertThat(marks.on(2)).isEqualTo(BallMark.OUT);
        assertThat(marks.on(3)).isEqualTo(mark);
    }
}
