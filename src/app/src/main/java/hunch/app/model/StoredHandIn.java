package hunch.app.model;

import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.GuessingStyle;
import hunch.core.coach.Understanding;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A hand-in line with its verdict, which is kept so that a markbook opens without replaying every round.
 *
 * @param pupilId whom the teacher gave it to, where the name is that of several pupils
 * @param playedHere whether its rounds were played on this machine
 */
public record StoredHandIn(
        String assignmentId,
        PlayerName name,
        String code,
        Understanding understanding,
        Optional<GuessingStyle> style,
        OptionalInt skill,
        @Nullable String pupilId,
        boolean playedHere) {

    public static StoredHandIn of(HandIn handIn) {
        return of(handIn, null, false);
    }

    public static StoredHandIn of(HandIn handIn, @Nullable String pupilId, boolean playedHere) {
        PupilMark mark = PupilMark.of(handIn);
        return new StoredHandIn(
                handIn.assignment().id(),
                handIn.pupil(),
                handIn.code(),
                mark.understanding(),
                mark.style(),
                mark.skill(),
                pupilId,
                playedHere);
    }

    /** Empty if the stored code has been tampered with. */
    public Optional<HandIn> replay(Assignment assignment) {
        return HandIn.read(assignment, name, code);
    }
}
