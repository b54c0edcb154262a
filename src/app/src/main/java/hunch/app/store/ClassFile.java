package hunch.app.store;

import hunch.app.model.BadFileException;
import hunch.app.model.ClassContents;
import hunch.app.model.SchoolClass;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.core.challenge.HandIn;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** A class with its assignments and hand-ins, as a file to carry to another machine. */
public final class ClassFile {
    public static final String EXTENSION = "hunchclass";

    private static final List<Table> TABLES = List.of(
            ClassRepository.CLASSES,
            ClassRepository.PUPILS,
            ClassRepository.ALIASES,
            AssignmentRepository.TABLE,
            HandInRepository.TABLE);

    private ClassFile() {}

    /** Replaces the target only when whole. */
    public static void write(ClassContents contents, Path target) throws IOException {
        OutsideFile.write(target, sql -> {
            for (Table table : TABLES) {
                table.create(sql);
            }
            ClassRepository.merge(sql, contents);
        });
    }

    /** Every line is replayed, since another machine's verdicts are not taken on trust. */
    public static ClassContents read(Path file) throws BadFileException {
        return OutsideFile.read(file, (sql, deadline) -> read(sql));
    }

    private static ClassContents read(Sql sql) throws SQLException {
        List<SchoolClass> classes = ClassRepository.all(sql);
        if (classes.size() != 1) {
            throw new SQLDataException("Not one class");
        }
        SchoolClass only = classes.get(0);
        var assignments = new LinkedHashMap<String, TeacherAssignment>();
        for (TeacherAssignment each : AssignmentRepository.all(sql)) {
            assignments.put(
                    each.id(),
                    new TeacherAssignment(
                            each.assignment(), only.id(), each.title(), each.instructions(), each.day(), true));
        }
        var handIns = new ArrayList<StoredHandIn>();
        for (StoredHandIn line : HandInRepository.all(sql)) {
            HandIn replayed = Optional.ofNullable(assignments.get(line.assignmentId()))
                    .flatMap(set -> line.replay(set.assignment()))
                    .orElseThrow(() -> new SQLDataException("A line that does not replay"));
            handIns.add(StoredHandIn.of(replayed, line.pupilId(), false));
        }
        if (sql.skipped() > 0) {
            throw new SQLDataException("Rows that cannot be read");
        }
        return new ClassContents(only, List.copyOf(assignments.values()), handIns);
    }
}
