package hunch.app.ui.screen.review;

/** A skill out of 100 beside that of random guessing, whose label is empty while it is unknown. */
public record SkillMarks(int skill, int random, String randomLabel) {}
