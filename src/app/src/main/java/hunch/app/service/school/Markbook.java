package hunch.app.service.school;

import hunch.app.model.Pupil;
import hunch.app.model.SchoolClass;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Understanding;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One class's pupils by its assignments. With no register, each name that has handed in is a pupil. */
public final class Markbook {
    private final @Nullable SchoolClass schoolClass;
    private final List<TeacherAssignment> assignments;
    private final Register register;
    private final List<MarkbookRow> rows;
    private final List<StoredHandIn> unlinked = new ArrayList<>();
    private final Map<String, Integer> columns = new HashMap<>();

    /** {@code begun} has the names under which each assignment was begun on this machine, by its id. */
    Markbook(
            @Nullable SchoolClass schoolClass,
            List<TeacherAssignment> assignments,
            List<StoredHandIn> allHandIns,
            Map<String, Set<PlayerName>> begun) {
        this.schoolClass = schoolClass;
        this.assignments = assignments;
        assignments.forEach(assignment -> columns.put(assignment.id(), columns.size()));
        List<StoredHandIn> handIns = allHandIns.stream()
                .filter(line -> columns.containsKey(line.assignmentId()))
                .toList();
        register = new Register(
                schoolClass != null && !schoolClass.pupils().isEmpty()
                        ? schoolClass.pupils()
                        : pupilsNamed(Stream.concat(
                                handIns.stream().map(StoredHandIn::name),
                                assignments.stream()
                                        .flatMap(each -> begun.getOrDefault(each.id(), Set.of()).stream()))));
        var linesByPupil = new HashMap<String, Map<String, List<StoredHandIn>>>();
        for (StoredHandIn line : handIns) {
            owner(line)
                    .map(pupil -> linesByPupil
                            .computeIfAbsent(pupil.id(), first -> new HashMap<>())
                            .computeIfAbsent(line.assignmentId(), first -> new ArrayList<>()))
                    .orElse(unlinked)
                    .add(line);
        }
        // Ids are random or hashed, so their order gives no name away.
        List<String> ids = register.pupils().stream().map(Pupil::id).sorted().toList();
        rows = register.pupils().stream()
                .map(pupil -> new MarkbookRow(
                        pupil,
                        Collections.binarySearch(ids, pupil.id()) + 1,
                        cells(pupil, linesByPupil.getOrDefault(pupil.id(), Map.of()), begun)))
                .toList();
    }

    /** Empty for the assignments that are under no class. */
    public Optional<SchoolClass> schoolClass() {
        return Optional.ofNullable(schoolClass);
    }

    public @Nullable String classId() {
        return schoolClass == null ? null : schoolClass.id();
    }

    public boolean hasRegister() {
        return schoolClass != null && !schoolClass.pupils().isEmpty();
    }

    public Register register() {
        return register;
    }

    /** The earliest first. */
    public List<TeacherAssignment> assignments() {
        return assignments;
    }

    /** The index of an assignment, or -1. */
    public int column(String assignmentId) {
        return columns.getOrDefault(assignmentId, -1);
    }

    /** In the register's order. */
    public List<MarkbookRow> rows() {
        return rows;
    }

    public Optional<MarkbookRow> row(String pupilId) {
        return rows.stream().filter(row -> row.pupil().id().equals(pupilId)).findFirst();
    }

    /** The lines whose name is that of no pupil, or of several. They count for nobody until they are linked. */
    public List<StoredHandIn> unlinked() {
        return unlinked;
    }

    /** The {@link #unlinked} lines, as a markbook of their own. */
    public Markbook ofUnlinked() {
        return new Markbook(null, assignments, unlinked, Map.of());
    }

    public int handedIn(int column) {
        return count(column, MarkbookCell::isIn);
    }

    public int understand(int column) {
        return count(column, cell -> cell.is(Understanding.YES));
    }

    /** How many assignments a pupil lacks that others have handed in. */
    public int missing(MarkbookRow row) {
        return (int) IntStream.range(0, assignments.size())
                .filter(column -> !row.cells().get(column).isIn()
                        && rows.stream()
                                .anyMatch(other -> other.cells().get(column).isIn()))
                .count();
    }

    /** Every line, linked or not. */
    public List<StoredHandIn> handIns() {
        return Stream.concat(
                        rows.stream().flatMap(row -> row.cells().stream()).flatMap(cell -> cell.lines().stream()),
                        unlinked.stream())
                .toList();
    }

    /** Whether the one pupil of this name has a line in for the assignment. */
    boolean hasLine(String assignmentId, PlayerName name) {
        List<Pupil> called = register.called(name);
        if (called.isEmpty()) {
            return unlinked.stream()
                    .anyMatch(line -> line.assignmentId().equals(assignmentId)
                            && line.name().equals(name));
        }
        return called.stream()
                .allMatch(pupil -> row(pupil.id())
                        .orElseThrow()
                        .cells()
                        .get(column(assignmentId))
                        .isIn());
    }

    Optional<Pupil> owner(StoredHandIn line) {
        Optional<Pupil> given = line.pupilId() == null
                ? Optional.empty()
                : register.pupils().stream()
                        .filter(pupil -> pupil.id().equals(line.pupilId()))
                        .findFirst();
        return given.or(() -> register.only(line.name()));
    }

    /** A pupil for each different name, in the order of the names. */
    static List<Pupil> pupilsNamed(Stream<PlayerName> names) {
        return names.distinct()
                .sorted(NameOrder.COMPARATOR)
                .map(name -> new Pupil(
                        UUID.nameUUIDFromBytes(name.key().getBytes(StandardCharsets.UTF_8))
                                .toString(),
                        name.text(),
                        List.of()))
                .toList();
    }

    private List<MarkbookCell> cells(
            Pupil pupil, Map<String, List<StoredHandIn>> lines, Map<String, Set<PlayerName>> begun) {
        var cells = new MarkbookCell[assignments.size()];
        columns.forEach((id, column) -> cells[column] = new MarkbookCell(
                lines.getOrDefault(id, List.of()),
                begun.getOrDefault(id, Set.of()).stream()
                        .anyMatch(name -> register.called(name).equals(List.of(pupil)))));
        return List.of(cells);
    }

    private int count(int column, Predicate<MarkbookCell> test) {
        return (int)
                rows.stream().map(row -> row.cells().get(column)).filter(test).count();
    }
}
