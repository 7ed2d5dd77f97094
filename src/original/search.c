#include "original/search.h"

#include <stdlib.h>

#include "original/loading_screen.h"

void search_complain(CopySearch *search, Fault fault, const Error *error)
{
    if (fault <= search->fault || search->past_limit)
        return;
    search->fault = fault;
    search->complaint = *error;
    if (search->member[0])
        refuse_at(&search->complaint, search->member);
}

void search_pass_limit(CopySearch *search, const Error *error)
{
    if (!search->past_limit)
        search->complaint = *error;
    search->past_limit = true;
}

void search_fail(CopySearch *search, Fault fault, const Error *error)
{
    Error ignored;
    if (spend(&search->allowance, 0, &ignored))
        search_complain(search, fault, error);
    else
        search_pass_limit(search, error);
}

Copy *search_import(CopySearch *search, const Original *original, Error *error)
{
    Error cause = {"out of memory"};
    Copy *copy = malloc(sizeof *copy);
    if (copy) {
        *copy = (Copy){original, search->image, .world = world_new(original->rules)};
        if (copy->world && original->restore(&copy->image, &cause) &&
            original->import(&copy->image, copy->world->data, &cause) &&
            world_seal(copy->world, &cause)) {
            if (search->image.running)
                take_screen_from_snapshot(copy, &search->image);
            return copy;
        }
    }
    copy_free(copy);
    refuse(error, "this copy of %s cannot be used, so try another: %s", original->title,
           cause.text);
    return NULL;
}

/* Where the list has this game, or else its end. */
static Copy **place_of(CopySearch *search, const Original *original)
{
    Copy **place = &search->found;
    while (*place && (*place)->original != original)
        place = &(*place)->next;
    return place;
}

void search_offer(CopySearch *search, Copy *copy)
{
    if (!copy)
        return;
    Copy **place = place_of(search, copy->original);
    Copy *kept = *place;
    if (kept && (!copy_is_modified(kept) || copy_is_modified(copy))) {
        copy_free(copy);
        return;
    }
    *place = copy;
    if (kept) {
        copy->next = kept->next;
        kept->next = NULL;
        copy_free(kept);
    }
}

bool search_is_settled(CopySearch *search, const Original *original)
{
    const Copy *kept = *place_of(search, original);
    return kept && !copy_is_modified(kept);
}
