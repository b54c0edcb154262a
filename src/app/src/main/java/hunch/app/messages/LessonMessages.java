package hunch.app.messages;

import hunch.app.service.learn.Remark;
import hunch.core.coach.Weight;
import hunch.core.detective.Deduction;
import hunch.core.detective.DeductionPattern;
import java.util.List;

/** Puts the remarks of lessons and puzzles into words. */
public record LessonMessages(Messages messages) {
    public String say(Remark remark) {
        return messages.text(
                Messages.key("learn.say", remark.kind()),
                remark.details().stream().map(this::argument).toArray());
    }

    private Object argument(Object detail) {
        if (detail instanceof Remark inner) {
            return say(inner);
        }
        if (detail instanceof Weight weight) {
            return messages.weight(weight);
        }
        if (detail instanceof Deduction step) {
            return new DeductionMessages(messages, step).sentence();
        }
        if (detail instanceof DeductionPattern pattern) {
            return messages.name("deduction.question", pattern);
        }
        return detail instanceof List<?> numbers ? DeductionMessages.list(messages, numbers) : detail;
    }
}
