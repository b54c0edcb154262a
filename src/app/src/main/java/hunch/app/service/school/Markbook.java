package hunch.app.service.school;

import hunch.app.service.games.Games;
import hunch.app.service.history.Shelf;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Rules;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The teacher's assignments and all that was handed in for them. Reads fail with {@link UnreadableException}. */
public final class Markbook {
    /** An assignment in the book. Its title may be empty. */
    public record Entry(Assignment assignment, String title, LocalDate day) {}

    /** An assignment's marks, what earned none, and who on this machine has yet to finish. */
    public record Page(Marks marks, List<ImportProblem> troubles, List<PlayerName> unfinished) {
        /** With all that is new in a pile. The new troubles come first. */
        public Page with(ImportResult pile) {
            Stream<ImportProblem> all = Stream.concat(pile.troublesWorthKeeping(), troubles.stream());
            return new Page(marks.with(pile.handIns()), all.distinct().toList(), unfinished);
        }
    }

    /** The most characters in a title. */
    public static final int MAX_TITLE = 40;

    /** The rounds of an assignment unless the teacher says otherwise. */
    public static final int USUAL_ROUNDS = 3;

    private static final String ENTRIES = "assignment/";
    private static final String LINES = "handed-in/";
    private static final String TROUBLES = "unmarked/";

    private final Shelf shelf;
    private final Games games;
    private final Homework homework;
    private final Executor worker;

    /** Files are read and lines replayed on the {@code worker}. */
    public Markbook(Shelf shelf, Games games, Homework homework, Executor worker) {
        this.shelf = shelf;
        this.games = games;
        this.homework = homework;
        this.worker = worker;
    }

    /** The latest first. */
    public CompletableFuture<List<Entry>> entries() {
        return shelf.read(ENTRIES)
                .thenApply(saved -> saved.entrySet().stream()
                        .flatMap(each -> entry(each.getKey(), each.getValue()).stream())
                        .sorted(Comparator.comparing(Entry::day).reversed().thenComparing(Entry::title))
                        .toList());
    }

    /** An assignment whose code is not in the book yet, since pupils who have done that one could not play it again. */
    public CompletableFuture<Assignment> draft(Rules rules, int rounds, boolean help) {
        var first = new Assignment(rules, rounds, help, games.random().nextInt(Assignment.SERIALS));
        return shelf.read(ENTRIES)
                .exceptionally(reported -> Map.of())
                .thenApply(taken -> IntStream.range(0, Assignment.SERIALS)
                        .mapToObj(step ->
                                new Assignment(rules, rounds, help, (first.serial() + step) % Assignment.SERIALS))
                        .filter(assignment -> !taken.containsKey(ENTRIES + assignment.code()))
                        .findFirst()
                        .orElse(first));
    }

    /**
     * Enters an assignment under today's date.
     *
     * @throws RefusedException if the title is too long
     */
    public Entry add(Assignment assignment, String title) {
        return retitle(new Entry(assignment, "", games.today()), title);
    }

    /** The entry of an assignment that may have been set elsewhere. It is added, with no title, if there is none. */
    public CompletableFuture<Entry> adopt(Assignment assignment) {
        return entries()
                .exceptionally(reported -> List.of())
                .thenApply(entries -> entries.stream()
                        .filter(entry -> entry.assignment().equals(assignment))
                        .findAny()
                        .orElseGet(() -> add(assignment, "")));
    }

    /** Throws {@link RefusedException} if the title is too long. */
    public Entry retitle(Entry entry, String title) {
        var titled = new Entry(entry.assignment(), title(title), entry.day());
        shelf.put(ENTRIES + entry.assignment().code(), titled.day() + " " + titled.title());
        return titled;
    }

    /** The title as it is kept. Throws {@link RefusedException} if it is too long. */
    public static String title(String typed) {
        String title = typed.replaceAll("[\\s\\p{Z}\\p{Cc}]+", " ").strip();
        if (title.codePointCount(0, title.length()) > MAX_TITLE) {
            throw new RefusedException(new Refusal.TooLong(MAX_TITLE));
        }
        return title;
    }

    /** Removes it with all that was handed in. What pupils played on this machine stays theirs. */
    public CompletableFuture<Void> remove(Assignment assignment) {
        shelf.remove(ENTRIES + assignment.code());
        return CompletableFuture.allOf(clear(LINES, assignment), clear(TROUBLES, assignment));
    }

    /** The marks of the lines that are kept and of the pupils who have played on this machine. */
    public CompletableFuture<Page> page(Assignment assignment) {
        CompletableFuture<List<String>> lines = read(LINES, assignment);
        CompletableFuture<List<String>> troubles = read(TROUBLES, assignment);
        return homework.everyone(assignment)
                .thenCombineAsync(
                        CompletableFuture.allOf(lines, troubles),
                        (local, read) -> new Page(
                                marks(assignment, lines.join(), local),
                                troubles.join().stream()
                                        .flatMap(saved -> ImportProblem.load(saved).stream())
                                        .toList(),
                                local.stream()
                                        .filter(pupil -> pupil.handIn().isEmpty())
                                        .map(HomeworkProgress::pupil)
                                        .toList()),
                        worker);
    }

    // A local pupil's line is kept like any other, or erasing their history would swap the mark for a second try's.
    private Marks marks(Assignment assignment, List<String> kept, List<HomeworkProgress> local) {
        List<HandIn> played =
                local.stream().flatMap(pupil -> pupil.handIn().stream()).toList();
        keep(LINES, assignment, played.stream().map(HandIn::line).filter(line -> !kept.contains(line)));
        return new Marks(played)
                .with(ImportResult.of(assignment, String.join("\n", kept), "").handIns());
    }

    public CompletableFuture<ImportResult> takePasted(Assignment assignment, String text) {
        return take(assignment, () -> ImportResult.ofPasted(assignment, text));
    }

    public CompletableFuture<ImportResult> takeFiles(Assignment assignment, List<Path> chosen) {
        return take(assignment, () -> ImportResult.ofFiles(assignment, chosen));
    }

    public CompletableFuture<Void> clearTroubles(Assignment assignment) {
        return clear(TROUBLES, assignment);
    }

    private CompletableFuture<ImportResult> take(Assignment assignment, Supplier<ImportResult> reading) {
        return CompletableFuture.supplyAsync(reading, worker).thenApply(pile -> {
            keep(LINES, assignment, pile.handIns().stream().map(HandIn::line));
            keep(TROUBLES, assignment, pile.troublesWorthKeeping().map(ImportProblem::saved));
            return pile;
        });
    }

    // A batch under a key made from its text: one write, no clash with another window, and a repeat adds nothing.
    private void keep(String kind, Assignment assignment, Stream<String> lines) {
        String batch = lines.distinct().collect(Collectors.joining("\n"));
        if (!batch.isEmpty()) {
            shelf.put(prefix(kind, assignment) + UUID.nameUUIDFromBytes(batch.getBytes(StandardCharsets.UTF_8)), batch);
        }
    }

    private CompletableFuture<List<String>> read(String kind, Assignment assignment) {
        return shelf.read(prefix(kind, assignment))
                .thenApply(batches -> batches.values().stream()
                        .flatMap(String::lines)
                        .distinct()
                        .toList());
    }

    private CompletableFuture<Void> clear(String kind, Assignment assignment) {
        return shelf.read(prefix(kind, assignment))
                .thenAccept(batches -> batches.keySet().forEach(shelf::remove));
    }

    private static String prefix(String kind, Assignment assignment) {
        return kind + assignment.code() + "/";
    }

    private static Optional<Entry> entry(String key, String saved) {
        String[] dayAndTitle = (saved + " ").split(" ", 2);
        try {
            return Optional.of(
                    new Entry(Assignment.parse(key), dayAndTitle[1].strip(), LocalDate.parse(dayAndTitle[0])));
        } catch (RefusedException | DateTimeException fromANewerHunch) {
            return Optional.empty();
        }
    }
}
