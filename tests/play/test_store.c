#include <stdlib.h>

#include "play/memory_storage.h"
#include "play/saving.h"
#include "play/sessions.h"
#include "play/store.h"
#include "support/test.h"

static const char *put_game(Store *store, const Session *session)
{
    SaveFile *file = store_hold(store, session->world, "", NULL, 0);
    Save *save = calloc(1, sizeof *save);
    assert_true(file && save && session_save(session, save));
    store_put(store, file, save);
    store_flush(store, false);
    return save_file_name(file);
}

TEST(a_writing_that_arrives_later_is_not_safe_until_then_and_its_failure_is_told)
{
    static MemoryStorage memory;
    World *world = small_world_numbered(1);
    Session *session = endless_session(world);
    Store store = store_open(memory_storage(&memory), 1);
    SaveList list = {0};
    put_game(&store, session);
    memory.on_the_way = true;
    const char *latest = put_game(&store, session);
    store_list(&store, &list);
    assert_false(store_is_written(&store) || store_trouble(&store) || list.entries[0].unwritten);

    memory.on_the_way = false;
    memory.lost = latest;
    store_list(&store, &list);
    assert_false(store_is_written(&store));
    assert_string_equal(store_trouble(&store)->text, "the database is full");
    assert_true(list.count == 2 && list.entries[0].unwritten && !list.entries[1].unwritten);

    memory.lost = NULL;
    store_list(&store, &list);
    assert_true(store_is_written(&store) && !store_trouble(&store) && !list.entries[0].unwritten);

    save_list_free(&list);
    store_close(&store);
    memory_clear(&memory);
    session_free(session);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_writing_that_arrives_later_is_not_safe_until_then_and_its_failure_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
