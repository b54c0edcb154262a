package hunch.app.model;

import hunch.core.challenge.Assignment;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;

/** What an assignment's web page holds. The title and the instructions may be empty. */
public record AssignmentPage(Assignment assignment, String title, String instructions, Language language) {
    /** The most characters of instructions. */
    public static final int MAX_INSTRUCTIONS = 1000;

    /** Throws {@link RefusedException} for instructions that are too long. */
    public AssignmentPage {
        instructions = instructions.strip();
        if (instructions.codePointCount(0, instructions.length()) > MAX_INSTRUCTIONS) {
            throw new RefusedException(new Refusal.TooLong(MAX_INSTRUCTIONS));
        }
    }
}
