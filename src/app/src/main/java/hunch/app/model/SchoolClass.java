package hunch.app.model;

import java.util.List;

/** A class, with its pupils in the register's order. */
public record SchoolClass(String id, String name, List<Pupil> pupils) {}
