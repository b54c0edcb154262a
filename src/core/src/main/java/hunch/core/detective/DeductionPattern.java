package hunch.core.detective;

/** The four ways to reason. All but {@link #COUNT} are insights. */
public enum DeductionPattern {
    /** One ticket, alone or against the draw. */
    COUNT,
    /** Some tickets need more matches than others, and few balls can make the difference. */
    COMPARE,
    /** Some tickets need all that the draw has left. */
    USED_UP,
    /** Some tickets hold so little of the draw that it needs every ball outside them. */
    LEFT_OVER
}
