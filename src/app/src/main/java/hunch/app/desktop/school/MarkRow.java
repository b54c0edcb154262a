package hunch.app.desktop.school;

import hunch.app.play.school.Mark;

/** A line of the table, under the name that is on show. */
public record MarkRow(Mark mark, String name, String won, String note) {
    /** The skill, or -1 where the rules left no room for any. */
    int skill() {
        return mark.skill().orElse(-1);
    }
}
