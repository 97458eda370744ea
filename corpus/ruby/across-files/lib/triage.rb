require_relative "llm/gateway"
require_relative "persistence"

class Triage
  include Persistence

  def initialize
    @gateway = Llm::Gateway.new
  end

  def label(body)
    @gateway.complete(body) # expect: warning "no cap and no backoff"
  rescue JSON::ParserError
    retry
  end

  def title(body)
    persistently(limit: 5) { @gateway.complete(body) } # expect: info
  end

  def rules
    persistently { File.read("rules.txt") }
  end
end
