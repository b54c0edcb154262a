package hunch.app.ui.screen.school;

import hunch.app.service.school.PupilMark;

/** A line of the table, under the name that is on show. */
public record MarkRow(PupilMark mark, String name, String won, String note) {
    /** The skill, or -1 where the rules left no room for any. */
    int skill() {
        return mark.skill().orElse(-1);
    }
}
