package hunch.app.service.learn;

import hunch.app.model.StoredNames;
import hunch.app.service.history.Shelf;
import hunch.app.service.stats.Records;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How far the current player has come in Learn. */
public record Progress(Shelf shelf) {
    /**
     * What has been done.
     *
     * @param rating that of the player's next {@link PuzzleSet}
     */
    public record Standing(Set<Lesson> finished, int rating) {
        public static final Standing NEW = new Standing(Set.of(), 0);

        /** The step after the furthest one finished or, after the last of all, the first that was left out. */
        public Optional<Lesson> suggestion() {
            List<Lesson> all = Stream.of(LearnPath.values())
                    .flatMap(path -> path.lessons().stream())
                    .toList();
            int furthest = all.stream()
                    .filter(finished::contains)
                    .mapToInt(all::indexOf)
                    .max()
                    .orElse(0);
            return Stream.concat(all.stream().skip(furthest), all.stream())
                    .filter(lesson -> !finished.contains(lesson))
                    .findFirst();
        }
    }

    private static final String PREFIX = "learn/";
    private static final String RATING = PREFIX + "puzzles";

    public CompletableFuture<Standing> read() {
        return shelf.read(PREFIX)
                .thenApply(saved -> new Standing(
                        Stream.of(Lesson.values())
                                .filter(lesson -> saved.containsKey(key(lesson)))
                                .collect(Collectors.toUnmodifiableSet()),
                        rating(saved.getOrDefault(RATING, ""))));
    }

    /** Whether the player has had the introduction or a lesson on the Liar, or has played a round against one. */
    public CompletableFuture<Boolean> knowsTheLiar(Records records) {
        return read().thenCombine(
                        records.hasMet(Host.LIAR),
                        (standing, played) -> played
                                || standing.finished().contains(Lesson.MEET_THE_LIAR)
                                || !Collections.disjoint(standing.finished(), LearnPath.ONE_LIE.lessons()));
    }

    public CompletableFuture<Trail> trail() {
        return read().thenApply(standing -> new Trail(standing.finished().stream()
                .filter(lesson -> lesson != Lesson.MEET_THE_LIAR)
                .collect(Collectors.toMap(lesson -> lesson, lesson -> Medal.BRONZE))));
    }

    public void finish(Lesson lesson) {
        shelf.put(key(lesson), "finished");
    }

    public void keep(PuzzleSet puzzles) {
        shelf.put(RATING, Integer.toString(puzzles.rating()));
    }

    private static int rating(String saved) {
        return saved.matches("\\d{1,4}") ? Integer.parseInt(saved) : 0;
    }

    private static String key(Lesson lesson) {
        return PREFIX + StoredNames.name(lesson);
    }
}
