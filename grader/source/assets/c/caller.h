/* Put above a student's file in C or C++ to call a function in it; grader/source/caller.hpp has the protocol.
 * It includes no header, so that it costs no time and declares nothing that the student's own names could meet. */
static char hanoi_caller_input[1 << 17];

static void hanoi_caller_read(void) {
    unsigned length = 0;
    hanoi_caller_input[length++] = 0;
    while (length + 2 < sizeof hanoi_caller_input && __builtin_scanf("%c", hanoi_caller_input + length) == 1) {
        if (hanoi_caller_input[length] == '\n') hanoi_caller_input[length] = 0;
        ++length;
    }
}

/* What follows `key` on the line that has it after `skipped` others have; else null. */
static char* hanoi_caller_line(const char* key, int skipped) {
    char* line = hanoi_caller_input + 1;
    for (; *line; line += __builtin_strlen(line) + 1) {
        if (__builtin_strncmp(line, key, __builtin_strlen(key)) == 0 && skipped-- == 0) return line + __builtin_strlen(key);
    }
    return 0;
}

static char* hanoi_caller_after_kind(char* argument) {
    return __builtin_strchr(argument, ' ') + 1;
}

/* A text that is no number gives the code of its first letter. */
static int hanoi_caller_number_in(const char* text) {
    int number = 0;
    return __builtin_sscanf(text, "%d", &number) == 1 ? number : text[0];
}

static char* hanoi_caller_text(int place) {
    return hanoi_caller_after_kind(hanoi_caller_line("argument ", place));
}

static int hanoi_caller_letter(int place) {
    return hanoi_caller_text(place)[0];
}

static int hanoi_caller_number(int place) {
    return hanoi_caller_number_in(hanoi_caller_text(place));
}

/* To a counter or an array of the student's, which starts with the number. */
static void* hanoi_caller_pointer(int place) {
    int* block = (int*)__builtin_calloc(1 << 20, sizeof(int));
    block[0] = hanoi_caller_number(place);
    return block;
}

static void hanoi_caller_value(long double value) {
    __builtin_printf("\002value %.0Lf\n", value);
}
