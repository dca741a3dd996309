package dev.footwork.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> ORDER = List.of(
            "core",
            "motion",
            "gear",
            "tiles",
            "files",
            "brushes",
            "quake",
            "doom",
            "profiles",
            "levels",
            "tilemaps",
            "gdx",
            "jme",
            "classic",
            "plot",
            "search",
            "reach",
            "spark",
            "tas",
            "cli");

    private static final String[] GPL = packages("quake", "doom", "classic", "tas", "cli");
    private static final String[] SELF_CONTAINED = packages("core", "motion", "gear", "tiles");
    private static final String[] ENGINES = packages("core", "motion", "gear", "tiles", "brushes", "quake", "doom");

    /** The language fixes every bit of these results. */
    private static final Set<String> EXACT_MATH = Set.of(
            "abs",
            "min",
            "max",
            "sqrt",
            "floor",
            "ceil",
            "rint",
            "round",
            "signum",
            "copySign",
            "nextUp",
            "nextDown",
            "floorDiv",
            "floorMod",
            "multiplyExact",
            "addExact",
            "toIntExact");

    private static JavaClasses classes;

    @BeforeAll
    static void importClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        classes = new ClassFileImporter()
                .withImportOption(location -> !location.contains("testkit") && !location.contains("test-classes"))
                .importPackages("dev.footwork");
    }

    @Test
    void aModuleUsesOnlyThoseBeforeIt() {
        assertThat(classes)
                .allMatch(type -> ORDER.contains(type.getPackageName().split("\\.", -1)[2]));
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ORDER.subList(0, i).toArray(String[]::new)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.get(i)))
                    .check(classes);
        }
    }

    @Test
    void noMitModuleNeedsAGplOne() {
        noClasses()
                .that()
                .resideOutsideOfPackages(GPL)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(GPL)
                .check(classes);
    }

    @Test
    void theControllersNeedNoLibraryAndNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage(SELF_CONTAINED)
                .should()
                .dependOnClassesThat(
                        describe("open files, or are outside footwork and the JDK", ArchitectureTest::isOutside))
                .check(classes);
    }

    @Test
    void noEngineAsksThePlatformOrTheClock() {
        noClasses()
                .that()
                .resideInAnyPackage(ENGINES)
                .should()
                .callMethodWhere(describe("the result can differ between runs or JVMs", ArchitectureTest::isUnsteady))
                .check(classes);
    }

    @Test
    void noEngineHasStaticMutableState() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(ENGINES)
                .and()
                .areStatic()
                .should()
                .beFinal()
                .check(classes);
    }

    @Test
    void noOptionIsAMethodSinceReflectionListsThoseInAnyOrder() {
        noMethods().should().beAnnotatedWith("picocli.CommandLine$Option").check(classes);
    }

    @Test
    void everyPackageDeclaresItsNullness() throws IOException {
        try (Stream<Path> files = Files.walk(TestData.project(""))) {
            assertThat(files.filter(file -> file.toString().matches(".*/src/main/java/dev/.*\\.java"))
                            .map(file -> file.resolveSibling("package-info.java"))
                            .distinct())
                    .isNotEmpty()
                    .allSatisfy(info -> assertThat(info).content().contains("@NullMarked"));
        }
    }

    @Test
    void releasesAreComparedOnExactlyTheExportedPackages() throws IOException {
        assertThat(matches("<include>(dev\\.footwork.*)</include>", TestData.project("pom.xml")))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(exportedPackages());
    }

    @Test
    void thePublicSurfaceNamesNoHiddenType() throws IOException {
        List<String> exported = exportedPackages();
        Predicate<JavaClass> isShown = type -> exported.contains(type.getPackageName())
                && isOpen(type)
                && type.getEnclosingClass().map(ArchitectureTest::isOpen).orElse(true);

        assertThat(classes.stream().filter(isShown).flatMap(type -> type.getMembers().stream()))
                .filteredOn(ArchitectureTest::isOpen)
                .isNotEmpty()
                .allSatisfy(member -> assertThat(member.getAllInvolvedRawTypes())
                        .filteredOn(type -> type.getName().startsWith("dev.footwork"))
                        .allMatch(isShown));
    }

    private static boolean isOpen(HasModifiers element) {
        return !Collections.disjoint(element.getModifiers(), Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED));
    }

    private static List<String> exportedPackages() throws IOException {
        try (Stream<Path> files = Files.walk(TestData.project(""))) {
            var exported = new ArrayList<String>();
            for (Path file : files.filter(file -> file.endsWith("src/main/java/module-info.java"))
                    .toList()) {
                exported.addAll(matches("exports ([\\w.]+);", file));
            }
            return exported;
        }
    }

    private static List<String> matches(String regex, Path file) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static boolean isOutside(JavaClass type) {
        String name = type.getBaseComponentType().getName();
        return name.matches("java\\.nio\\.(file|channels)\\..*|java\\.io\\.\\w*File.*|java\\.net\\..*")
                || !(type.getBaseComponentType().isPrimitive()
                        || name.matches("(java|dev\\.footwork|org\\.jspecify)\\..*"));
    }

    private static boolean isUnsteady(JavaMethodCall call) {
        String owner = call.getTargetOwner().getName();
        String name = call.getName();
        return (owner.equals("java.lang.Math") && !EXACT_MATH.contains(name))
                || (owner.equals("java.lang.System") && name.matches("nanoTime|currentTimeMillis|identityHashCode"))
                || (owner.startsWith("java.time.") && name.equals("now"))
                || owner.matches("java\\.util\\.(Random|concurrent\\.ThreadLocalRandom)")
                || (owner.matches("java\\.util\\..*Hash(Map|Set)")
                        && !owner.contains("Linked")
                        && name.matches("keySet|values|entrySet|iterator|forEach|stream"));
    }

    private static String[] packages(String... modules) {
        return Stream.of(modules).map(module -> "dev.footwork." + module + "..").toArray(String[]::new);
    }
}
