package hunch.app.service.school;

import hunch.app.model.Attempt;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Setup;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far a pupil has come with an assignment.
 *
 * @param pupil the name that the secrets follow from
 * @param attempts the first attempt at each round begun, in order
 */
public record HomeworkProgress(Assignment assignment, PlayerName pupil, List<Attempt> attempts) {
    /** The rounds that are over, up to the first that is not. */
    public List<Attempt> finished() {
        return attempts.stream().takeWhile(attempt -> attempt.round().isOver()).toList();
    }

    public Optional<HandIn> handIn() {
        List<Attempt> finished = finished();
        if (finished.size() < assignment.rounds()) {
            return Optional.empty();
        }
        Set<Integer> hinted = IntStream.range(0, finished.size())
                .filter(index -> finished.get(index).hinted())
                .boxed()
                .collect(Collectors.toSet());
        return Optional.of(new HandIn(
                assignment, pupil, finished.stream().map(Attempt::round).toList(), hinted));
    }

    /** With the next round as it now stands. */
    public HomeworkProgress with(Attempt next) {
        return new HomeworkProgress(
                assignment,
                pupil,
                Stream.concat(finished().stream(), Stream.of(next)).toList());
    }

    /** The teacher's own words as the pupil of this round sees them. Empty for any other round. */
    public static List<String> shuffledWords(Attempt attempt) {
        return attempt.round()
                .rules()
                .ownList()
                .flatMap(list -> of(List.of(attempt)))
                .map(progress -> progress.assignment.shuffledWords(progress.pupil))
                .orElse(List.of());
    }

    /** From one pupil's stored rounds. Empty if there are none, or they are of a later release's assignment. */
    static Optional<HomeworkProgress> of(List<Attempt> rounds) {
        try {
            return rounds.stream()
                    .findFirst()
                    .flatMap(first -> Optional.ofNullable(first.assigned())
                            .map(assigned -> of(
                                    Assignment.withId(
                                            assigned.assignmentId(),
                                            first.round().rules().ownList()),
                                    PlayerName.of(assigned.pupil()),
                                    rounds)));
        } catch (RefusedException fromANewerHunch) {
            return Optional.empty();
        }
    }

    /** The attempts, as far as they are this name's own rounds. */
    private static HomeworkProgress of(Assignment assignment, PlayerName pupil, List<Attempt> attempts) {
        List<Setup> setups = assignment.setups(pupil);
        List<Attempt> own = IntStream.range(0, Math.min(setups.size(), attempts.size()))
                .takeWhile(index -> attempts.get(index).round().setup().equals(setups.get(index)))
                .mapToObj(attempts::get)
                .toList();
        return new HomeworkProgress(assignment, pupil, own);
    }
}
