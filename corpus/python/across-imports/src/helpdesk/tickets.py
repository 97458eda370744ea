def complete(ticket):
    ticket.state = "done"
    ticket.save()
