package hunch.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.Architectures;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import hunch.app.service.AppServices;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.settings.Preferences;
import hunch.app.service.stats.Records;
import hunch.app.testing.AppClasses;
import hunch.app.ui.BindingTest;
import hunch.core.coach.Coach;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = AppClasses.CLASSES;

    @Test
    void importsRunOneWay() {
        Architectures.layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("front ends")
                .definedBy("..app.ui..", "..app.console..", "..app.cli..")
                .layer("messages")
                .definedBy("..app.messages..")
                .layer("service")
                .definedBy("..app.service..")
                .layer("store")
                .definedBy("..app.store..")
                .layer("model")
                .definedBy("..app.model..")
                .layer("core")
                .definedBy("hunch.core..")
                .whereLayer("front ends")
                .mayOnlyAccessLayers("messages", "service", "model", "core")
                .whereLayer("messages")
                .mayOnlyAccessLayers("service", "model", "core")
                .whereLayer("service")
                .mayOnlyAccessLayers("store", "model", "core")
                .whereLayer("store")
                .mayOnlyAccessLayers("model", "core")
                .whereLayer("model")
                .mayOnlyAccessLayers("core")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .check(CODE);
    }

    @Test
    void packagesFormNoCycle() {
        SlicesRuleDefinition.slices()
                .matching("hunch.(**)")
                .should()
                .beFreeOfCycles()
                .check(CODE);
    }

    @Test
    void coreHasNoInputOrOutputButToReadItsOwnDictionary() {
        noClasses()
                .that()
                .resideInAPackage("hunch.core..")
                .and()
                .doNotHaveSimpleName("DataFiles")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.sql..")
                .check(CODE);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(?!UR[IL]$).*")
                .check(CODE);
    }

    @Test
    void onlyTheDesktopUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..app.ui..", "hunch.app")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "..app.ui..")
                .check(CODE);
    }

    @Test
    void viewModelsNeedNoToolkit() throws IOException {
        Set<String> controllers = BindingTest.controllers();
        noClasses()
                .that(DescribedPredicate.<JavaClass>describe(
                        "are controllers", type -> controllers.contains(type.getName())))
                .or()
                .haveNameMatching(".*(ViewModel(\\$.*)?|\\.(mvvm|route)\\..*)")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.assignableTo(Node.class)
                        .or(JavaClass.Predicates.resideInAnyPackage(
                                "javafx.scene..",
                                "javafx.stage..",
                                "javafx.animation..",
                                "javafx.application..",
                                "..ui.control..")))
                .check(CODE);
    }

    @Test
    void aViewModelIsGivenWhatItUsesAndNotEveryService() {
        noClasses()
                .that()
                .resideInAPackage("..app.ui..")
                .and()
                .resideOutsideOfPackage("..ui.shell..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(AppServices.class)
                .check(CODE);
    }

    @Test
    void viewsReachGamesOnlyThroughViewModels() {
        noClasses()
                .that()
                .areAssignableTo(Node.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        AppServices.class,
                        Games.class,
                        RoundSession.class,
                        Records.class,
                        Preferences.class,
                        Coach.class)
                .check(CODE);
    }

    @Test
    void sharedControlsKnowNoViewModel() {
        noClasses()
                .that()
                .resideInAnyPackage("..ui.control..", "..ui.art..", "..ui.board..")
                .should()
                .dependOnClassesThat()
                .haveSimpleNameEndingWith("ViewModel")
                .check(CODE);
    }

    @Test
    void noTwoTopLevelTypesShareAName() {
        var seen = new HashSet<String>();
        assertThat(CODE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !seen.add(name)))
                .isEmpty();
    }

    @Test
    void noStaticFieldCanChange() {
        ArchRuleDefinition.fields().that().areStatic().should().beFinal().check(CODE);
    }
}
