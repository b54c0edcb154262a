package hunch.app.ui.screen.detective;

import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.service.detective.DetectiveRecord;
import hunch.app.service.detective.DetectiveTally;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.coach.Medal;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSolver;
import hunch.core.detective.DetectiveRules;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A level or a size on offer, with the player's two best medals at it. */
public final class DetectiveOption {
    private final Messages messages;
    private final DetectiveRules rules;
    private final Navigator navigator;
    private final ObjectProperty<Medal> best = new SimpleObjectProperty<>(Medal.NONE);
    private final ObjectProperty<Medal> second = new SimpleObjectProperty<>(Medal.NONE);
    private final BooleanProperty suggested = new SimpleBooleanProperty();

    DetectiveOption(Messages messages, DetectiveRules rules, Navigator navigator) {
        this.messages = messages;
        this.rules = rules;
        this.navigator = navigator;
    }

    void show(DetectiveRecord record) {
        DetectiveTally tally = rules instanceof CaseLevel level ? record.at(level) : record.at(rules.size());
        best.set(tally.medal(0));
        second.set(tally.medal(1));
        suggested.set(rules.equals(record.suggestedLevel()));
    }

    public String getId() {
        return rules instanceof CaseLevel level
                ? "level-" + level.number()
                : "size-" + rules.size().pool();
    }

    public String getName() {
        return rules instanceof CaseLevel level ? messages.number(level.number()) : size();
    }

    public String getDetail() {
        if (rules instanceof CaseLevel level) {
            String needs = level.width() == CaseSolver.MAX_WIDTH
                    ? messages.text("detective.choose.threeAtOnce")
                    : messages.text("detective.choose.insights", level.insights());
            return size() + "\n" + needs;
        }
        return messages.text("detective.choose.tickets", rules.size().tickets());
    }

    public String getSpoken() {
        return messages.text("common.about", new DetectiveMessages(messages).name(rules), getDetail());
    }

    public ObservableValue<Medal> bestProperty() {
        return best;
    }

    public Medal getBest() {
        return best.get();
    }

    public ObservableValue<Medal> secondProperty() {
        return second;
    }

    public Medal getSecond() {
        return second.get();
    }

    public ObservableValue<Boolean> suggestedProperty() {
        return suggested;
    }

    public boolean isSuggested() {
        return suggested.get();
    }

    public void play() {
        navigator.go(new Route.NewDetective(rules));
    }

    private String size() {
        return new DetectiveMessages(messages).size(rules.size());
    }
}
