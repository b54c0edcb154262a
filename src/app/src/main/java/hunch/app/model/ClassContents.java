package hunch.app.model;

import java.util.List;

/** A class with its assignments and hand-ins, as it moves between machines. */
public record ClassContents(SchoolClass schoolClass, List<TeacherAssignment> assignments, List<StoredHandIn> handIns) {}
